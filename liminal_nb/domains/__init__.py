"""One definition per domain: how to recognise its code, read it and make it ready to run."""

from ._domain import Domain, Program
from ._extraction import extract_code, unwrap
from ._parameters import Parameter, Value, with_values
from ._registry import domain_of_brief, domain_of_code, registry

__all__ = [
    "Domain",
    "Parameter",
    "Program",
    "Value",
    "domain_of_brief",
    "domain_of_code",
    "extract_code",
    "registry",
    "unwrap",
    "with_values",
]
