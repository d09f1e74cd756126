"""The small web server under the desk and the live class. It serves only the routes it is given."""
