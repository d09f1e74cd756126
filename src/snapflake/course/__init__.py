"""What is taught: a folder for each lesson. `model` says what a lesson is made of."""
