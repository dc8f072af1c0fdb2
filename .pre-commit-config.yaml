# The hooks run the locked tools in .venv, so they agree with CI and download nothing.
repos:
  - repo: local
    hooks:
      - id: lint
        name: Style, types and imports
        entry: python3 packaging/run.py lint
        language: system
        pass_filenames: false
        files: \.(py|toml)$
