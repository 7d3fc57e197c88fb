packages:
  - apps/*
  - packages/*

# Refuses a dependency that needs a newer Node than the one we promise.
engineStrict: true

allowBuilds:
  esbuild: false

overrides:
  # Later versions, which knip would take, need Node 22.
  strip-json-comments: 5.0.3
