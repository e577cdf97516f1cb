from ._analysis import Analysis as Analysis
from ._analysis import analyze as analyze
from ._decoding import mp3 as mp3
from ._mapping import PICTURE_MAPPING as PICTURE_MAPPING
from ._mapping import follow as follow
from ._recording import Recording as Recording
from ._recording import rehearsal as rehearsal
