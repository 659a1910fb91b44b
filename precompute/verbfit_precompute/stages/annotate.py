"""The annotate stage: text shards in, parsed shards out."""

from pathlib import Path

from verbfit.syntax.parser import Parser, get_parser, model_location
from verbfit_precompute.engine.cache import cached, checksum, fingerprint
from verbfit_precompute.engine.code import code_key, installed_version
from verbfit_precompute.text.corpus import TextShard


def parser_key(name: str) -> str:
    """Identifies what a spaCy model makes of a text: the model's release, spaCy's and our code."""
    description = Path(model_location(name), "meta.json")
    release = checksum(description) if description.is_file() else installed_version(name)
    return fingerprint(name, release, code_key(Parser))


def annotate_shard(shard: TextShard, parser: str, cache: Path) -> Path:
    return cached(
        cache / "parses" / f"{fingerprint(shard.digest, parser_key(parser))}.npz",
        lambda path: get_parser(parser).parse_text(shard.paragraphs(cache)).save(path),
    )
