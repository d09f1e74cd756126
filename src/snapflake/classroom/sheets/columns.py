"""Columns that many school tables have, in English and Swedish. None of them is required."""

from snapflake.classroom.sheets.headers import Column

MAIL_WORDS = ("email", "e-mail", "mail", "e-post", "epost", "e-postadress", "mejl", "mejladress")
OTHER_PEOPLE = (
    "teacher teachers tutor mentor parent parents guardian guardians carer carers mother father "
    "contact emergency lärare vårdnadshavare vårdnadshavares förälder förälders föräldrar målsman "
    "målsmans mamma pappa vh"
)
NOT_THE_PUPIL = (*OTHER_PEOPLE.split(), "file", "user")

EMAIL = Column(
    "email",
    (*MAIL_WORDS, "email address", "epostadress"),
    unless=tuple(OTHER_PEOPLE.split()),
    required=False,
)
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
    ("given name", "student first", "pupil first", "forename", "förnamn", "tilltalsnamn"),
    exactly=("first",),
    unless=NOT_THE_PUPIL,
    required=False,
)
LAST_NAME = Column(
    "last_name",
    ("surname", "family name", "student last", "pupil last", "efternamn"),
    exactly=("last",),
    unless=(*NOT_THE_PUPIL, "and", "och"),
    required=False,
)
CLASS = Column(
    "class", ("klass",), exactly=("class name", "form"), unless=NOT_THE_PUPIL, required=False
)
