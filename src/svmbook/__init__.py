"""Support vector machines, one equation at a time."""

from svmbook import (
    datasets,
    errors,
    hyperplane,
    kernels,
    losses,
    machine,
    margin,
    multiclass,
)
from svmbook.machine import support_vector_machine
from svmbook.margin import maximal_margin, support_vector_classifier

__all__ = [
    "datasets",
    "errors",
    "hyperplane",
    "kernels",
    "losses",
    "machine",
    "margin",
    "maximal_margin",
    "multiclass",
    "support_vector_classifier",
    "support_vector_machine",
]
