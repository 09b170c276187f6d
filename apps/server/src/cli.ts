#!/usr/bin/env node
import { Command } from 'commander';
import { serveCommand } from './commands/serve';
import { DatabaseUnavailableError } from './platform/database/engine';
import { HttpError, OperatorError } from './platform/errors';
import { VERSION } from './platform/version';

const program = new Command('regulars')
  .description('The Regulars server and its operator commands. Settings come from the environment.')
  .version(VERSION)
  .addCommand(serveCommand);

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = [OperatorError, HttpError, DatabaseUnavailableError].some(
    (type) => error instanceof type,
  );
  console.error(isExpected && error instanceof Error ? `regulars: ${error.message}` : error);
  process.exit(1);
}
