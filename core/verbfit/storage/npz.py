"""Reading .npz archives, from any thread."""

import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import numpy as np

from verbfit.arrays import Arrays

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is not built for every processor.
    import zlib  # type: ignore[no-redef]

# NumPy reads an array's header with the module ast. Before Python 3.11.8, that can raise a
# SystemError if two threads use it at once. So whatever uses ast holds this lock.
AST_LOCK = threading.RLock()
# A member's header, which ends on the lengths of the two fields between it and the data.
_HEADER = struct.Struct("<26xHH")
_RAW_DEFLATE = -15


@contextmanager
def open_npz(path: Path) -> Iterator[Arrays]:
    """Each array is read when it is asked for. Other threads' reads wait until the block ends."""
    with AST_LOCK, np.load(path) as arrays:  # noqa: TID251
        yield arrays


def read_npz(content: bytes) -> Arrays:
    """All arrays in half of NumPy's time, which is most of a cold start. It checks no checksum.

    Raises ValueError for anything but an archive of plain arrays.
    """
    arrays = {}
    try:
        for member in ZipFile(io.BytesIO(content)).infolist():
            start = member.header_offset
            start += _HEADER.size + sum(_HEADER.unpack_from(content, start))
            data = content[start : start + member.compress_size]
            if member.compress_type != ZIP_STORED:
                data = zlib.decompress(data, _RAW_DEFLATE)
            with AST_LOCK:
                array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
            arrays[member.filename.removesuffix(".npy")] = array
    except (BadZipFile, EOFError, zlib.error, struct.error) as error:  # type: ignore[misc]
        raise ValueError(str(error)) from error
    return arrays
