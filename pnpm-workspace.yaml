packages:
  - apps/*
  - packages/*
  - packages/games/built-in
  - packages/games/*/*

# Refuses a dependency that needs a newer Node than the one we promise.
engineStrict: true

allowBuilds:
  esbuild: false

overrides:
  # Later versions, which knip would take, need Node 22.
  strip-json-comments: 5.0.3
  # Ink's own measure of text is slow to start, as it compiles a pattern of every emoji.
  ink>string-width: npm:fast-string-width@^3.0.2
  cli-truncate>string-width: npm:fast-string-width@^3.0.2
  widest-line>string-width: npm:fast-string-width@^3.0.2
  wrap-ansi>string-width: npm:fast-string-width@^3.0.2
