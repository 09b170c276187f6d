packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false

# Lets a first `npm start` replace a node_modules folder made by npm without asking.
confirmModulesPurge: false
updateNotifier: false
