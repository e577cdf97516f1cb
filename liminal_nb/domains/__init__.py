"""One definition per domain: how to recognise its code, read it and make it ready to run."""

from ._assets import mentioned_files
from ._composition import Layer, composition_code
from ._domain import Domain, Files, Program
from ._extraction import extract_code, unwrap
from ._javascript import functions_in
from ._job import COUNTED_LOOP_SECONDS, job_for, program_of
from ._listening import mapping_of
from ._page import is_markup
from ._parameters import Parameter, Value, with_values
from ._registry import domain_of_brief, domain_of_code, registry
from ._syntax import closed, nodes_in, scripts_loaded_by, syntax_errors

__all__ = [
    "COUNTED_LOOP_SECONDS",
    "Domain",
    "Files",
    "Layer",
    "Parameter",
    "Program",
    "Value",
    "closed",
    "composition_code",
    "domain_of_brief",
    "domain_of_code",
    "extract_code",
    "functions_in",
    "is_markup",
    "job_for",
    "mapping_of",
    "mentioned_files",
    "nodes_in",
    "program_of",
    "registry",
    "scripts_loaded_by",
    "syntax_errors",
    "unwrap",
    "with_values",
]
