from ._browser import warm as warm
from ._job import job_for as job_for
from ._locate import find_browser as find_browser
from ._render import render as render
from ._still import still_of as still_of
