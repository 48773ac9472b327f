"""Conversations between a pupil and a tutor.

turns.py    a logged conversation as one item for each of the tutor's turns
wording.py  which of a pupil's words are the problem, and which are their own
raising.py  which methods the pupil brought up before the tutor did
"""

from cogcore.conversations.turns import conversation_of, each_turn, history, is_logged_chat

__all__ = ["conversation_of", "each_turn", "history", "is_logged_chat"]
