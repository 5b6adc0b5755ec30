#!/usr/bin/env node
import { Command } from 'commander';
import { description, name, version } from '../../package.json';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';

const program = new Command(name)
  .description(description)
  .version(version)
  .addCommand(serveCommand())
  .addCommand(simulateCommand());

// A suggestion would be a second line, and an error is one.
for (const command of [program, ...program.commands]) command.showSuggestionAfterError(false);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
