"""Checks a tutor's draft before the pupil sees it, and has it revised if there is a model.

turn.py      what the caller says about one turn
policy.py    checks a text for one turn, and names its faults
review.py    one draft, its faults, and the revisions offered for it
style.py     whether a revision is still the same kind of turn
live.py      the entry points, and their deadline
"""
