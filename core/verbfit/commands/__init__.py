"""The subcommands of `verbfit`. Each imports pandas only when it runs, so `score` starts fast."""
