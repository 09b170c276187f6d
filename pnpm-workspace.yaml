packages:
  - packages/*
  - apps/*

# Later versions of this dependency of Fastify's ask for Node 22. The server lists it too, so that
# npm picks the same one; @fastify/swagger-ui is pinned for the same reason. See `check:server`.
overrides:
  light-my-request: 6.6.0

allowBuilds:
  esbuild: false

# Lets a first `npm start` replace a node_modules folder made by npm without asking.
confirmModulesPurge: false
updateNotifier: false
