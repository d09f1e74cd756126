"""A live class: the teacher's laptop runs every pupil's panels, and pools them for a projector.

`plan` reads the lesson. A `Room` has a `Seat` for each pupil, and in it a `PupilHost` with their
panels and their `work`. `door` lets devices in. `results` pools the work for the two `screens`,
`routes` has every address, and `opening` starts it all.
"""
