"""A teacher's classes, kept as plain files in one folder. docs/formats.md describes them.

    cabinet = Cabinet(usual_folder())
    for school_class in cabinet.classes():
        print(school_class.id, school_class.roll.name, len(school_class.roll.present))

Everything is read from the folder when it is asked for, so two programs can share it.
"""
