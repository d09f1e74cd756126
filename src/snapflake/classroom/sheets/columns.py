"""Columns that many school tables have, in English and Swedish. None of them is required."""

from snapflake.classroom.sheets.headers import Column

MAIL_WORDS = ("email", "e-mail", "mail", "e-post", "epost", "e-postadress", "mejl", "mejladress")
NOT_THE_PUPIL = ("teacher", "parent", "guardian", "lärare", "vårdnadshavare", "file", "user")

EMAIL = Column("email", (*MAIL_WORDS, "email address", "epostadress"), required=False)
TIME = Column(
    "time",
    ("timestamp", "completion time", "submitted", "tidsstämpel", "tidstämpel", "slutförandetid"),
    exactly=("date", "datum", "tid", "completed", "date submitted", "avslutad", "slutförd"),
    unless=("start", "modified"),
    required=False,
)
NAME = Column(
    "name",
    ("full name", "pupil name", "student name", "namn", "elevnamn", "fullständigt namn"),
    exactly=("names", "pupil", "pupils", "student", "students", "elev", "elever"),
    unless=(*MAIL_WORDS, *NOT_THE_PUPIL, "group", "class"),
    required=False,
)
FIRST_NAME = Column(
    "first_name",
    ("given name", "forename", "förnamn", "tilltalsnamn"),
    exactly=("first",),
    unless=NOT_THE_PUPIL,
    required=False,
)
LAST_NAME = Column(
    "last_name",
    ("surname", "family name", "efternamn"),
    exactly=("last",),
    unless=(*NOT_THE_PUPIL, "and", "och"),
    required=False,
)
CLASS = Column(
    "class", ("klass",), exactly=("class name", "form"), unless=NOT_THE_PUPIL, required=False
)
