FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup \
 && npx tsx scripts/build-app.ts \
 && npm run pnpm -- --filter @regulars/server deploy --prod --legacy /app

FROM node:22-slim
COPY --from=build /app /app
RUN ln -s /app/dist/cli.js /usr/local/bin/regulars \
 && install -d -o node -g node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["regulars", "serve"]
