"""The other side of the pak comparisons: PyPI's repak, driven from the command line."""

import argparse
import time
from pathlib import Path

import repak


def pack(builder: repak.PakBuilder, folder: Path, archive: Path, version: str) -> float:
    """Writes the folder's files into the archive, and returns the seconds that repak took."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]
    start = time.perf_counter()
    with builder.writer(archive, version=getattr(repak.Version, version)) as writer:
        for name, content in files:
            # Asked to compress an empty file, repak writes a flat index that it cannot read itself.
            compress = bool(content) or version in ("V10", "V11")
            writer.write_file(name, content, compress=compress)
    return time.perf_counter() - start


def read(builder: repak.PakBuilder, archive: Path) -> float:
    """Reads every file into memory, and returns the seconds that it took."""
    start = time.perf_counter()
    with builder.reader(archive.read_bytes()) as reader:
        _contents = [reader.get(name) for name in reader.entries()]
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["pack", "unpack", "read"])
    parser.add_argument("archive", type=Path)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--compress", action="store_true")
    parser.add_argument("--key")
    parser.add_argument("--version", default="V11")
    args = parser.parse_args()

    builder = repak.PakBuilder()
    if args.compress:
        builder = builder.compression([repak.Compression.ZLIB])
    if args.key:
        builder = builder.key(args.key)
    if args.action == "pack":
        print(pack(builder, args.folder, args.archive, args.version))
    elif args.action == "read":
        print(read(builder, args.archive))
    else:
        with builder.reader(args.archive) as reader:
            reader.unpack(args.folder)


if __name__ == "__main__":
    main()
