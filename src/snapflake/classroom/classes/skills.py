"""Each curriculum as a list of skills, to choose questions by and to add marks up by."""

from functools import cache

from snapflake.exercises.standards import by_curriculum


@cache
def skills_by_curriculum() -> dict[str, dict[str, str]]:
    """A skill's words, by the codes of the standards that cover it, with spaces between.

    >>> skills_by_curriculum()["Sweden"]["P3 P7"]
    'Years 7 to 9: probability, and ways to calculate it'
    """
    return {
        curriculum: dict(_skill(*each) for each in listed.items())
        for curriculum, listed in by_curriculum().items()
    }


def covers(skill: str, standards: str) -> bool:
    """Does a question with these standards test this skill?"""
    return not set(skill.split()).isdisjoint(standards.split())


def _skill(key: str, value: str | list[str]) -> tuple[str, str]:
    """A curriculum with no codes of its own lists, for each skill, those of the others."""
    return (key, value) if isinstance(value, str) else (" ".join(value), key)
