"""Probability attenuation: lowers the logits of a concept's tokens, and of tokens like them.

anchors.py     which tokens stand for a point
projection.py  how far each other token resembles those
decoders.py    the plain form, and the guarded one
"""
