"""The annotate stage: text shards in, parsed shards out."""

from pathlib import Path

from verbfit.syntax.parser import get_parser
from verbfit_precompute.engine.cache import cached, fingerprint
from verbfit_precompute.text.corpus import TextShard


def annotate_shard(shard: TextShard, parser: str, cache: Path) -> Path:
    return cached(
        cache / "parses" / f"{fingerprint(shard.digest, parser)}.npz",
        lambda path: get_parser(parser).parse_text(shard.paragraphs(cache)).save(path),
    )
