packages:
  - apps/*
  - packages/*
  - bench
  - scripts

# The root package.json cannot use the catalog: npm reads that file too.
catalog:
  "@types/node": ^20.19.0
  "@types/react": ^19.3.4
  commander: 14.0.3
  esbuild: 0.28.2
  fast-check: 4.11.1
  lodash: ^4.18.1
  react: 19.3.1
  rolldown: 1.5.1
  sirv: ^3.0.2
  typescript: 6.0.3
  uqr: ^0.1.3
  vitest: 4.1.12
  zod: 4.6.7

allowBuilds:
  esbuild: false
  sharp: false
