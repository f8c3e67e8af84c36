"""Sound as the program holds it: mono float32 between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEAKING_RATE = 22_050
