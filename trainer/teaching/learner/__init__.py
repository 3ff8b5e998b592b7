"""The learner model: what a learner knows, folded from the evidence of their answers.

Read `evidence`, `belief`, `blame`, `knowledge` and `forecast`, in that order. Every number that
they use is in `constants`.
"""
