"""Trees, Venn diagrams, tables and chains, drawn from computed values."""

from snapflake.chance.show.chains import chain_diagram
from snapflake.chance.show.trees import frequency_tree, tree
from snapflake.chance.show.two_way import joint_table, two_way
from snapflake.chance.show.venn import venn

__all__ = ["chain_diagram", "frequency_tree", "joint_table", "tree", "two_way", "venn"]
