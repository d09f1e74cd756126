"""A live class: the teacher's laptop runs every pupil's panels, and pools them for a projector.

`plan` reads the lesson. A phone's `visit` comes over a line with a `seal`, and the `door` gives it
a `seat` in the `room`. A seat is one sitting of a learner's record, and its `host` runs the panels.
Each pupil's `standing` is read from their record, and pooled for the teacher's two `screens`.
`routes` has every address, and `opening` starts it all.
"""
