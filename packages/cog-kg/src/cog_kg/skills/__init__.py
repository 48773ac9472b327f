"""Skills: what a solution can be seen doing, in no particular curriculum or language.

`catalogue/` names each skill and lists its cues in prose. `forms/` finds skills in the maths.
"""

from cog_kg.skills.definitions import Skill, skills
from cog_kg.skills.detect import Evidence, find_skills

__all__ = ["Evidence", "Skill", "find_skills", "skills"]
