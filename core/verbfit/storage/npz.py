"""Reading an .npz archive in half of NumPy's time, which is most of a cold start."""

import io
import struct
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import numpy as np

from verbfit.arrays import Arrays

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is not built for every processor.
    import zlib  # type: ignore[no-redef]

# A member's header, which ends on the lengths of the two fields between it and the data.
_HEADER = struct.Struct("<26xHH")
_RAW_DEFLATE = -15


def read_npz(content: bytes) -> Arrays:
    """Raises ValueError for anything but an archive of plain arrays. It checks no checksum."""
    arrays = {}
    try:
        for member in ZipFile(io.BytesIO(content)).infolist():
            start = member.header_offset
            start += _HEADER.size + sum(_HEADER.unpack_from(content, start))
            data = content[start : start + member.compress_size]
            if member.compress_type != ZIP_STORED:
                data = zlib.decompress(data, _RAW_DEFLATE)
            array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
            arrays[member.filename.removesuffix(".npy")] = array
    except (BadZipFile, EOFError, zlib.error, struct.error) as error:  # type: ignore[misc]
        raise ValueError(str(error)) from error
    return arrays
