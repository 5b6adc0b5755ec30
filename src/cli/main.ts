#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '#p2p/result.ts';
import { description, name, version } from '../../package.json';
import { serveCommand } from './serve-flags.ts';
import { simulateCommand } from './simulate.ts';
import { tournamentCommand } from './tournament.ts';
import { verifyCommand } from './verify.ts';

const program = new Command(name)
  .description(description)
  .version(version)
  .addCommand(serveCommand())
  .addCommand(simulateCommand())
  .addCommand(tournamentCommand())
  .addCommand(verifyCommand());

// A suggestion would be a second line, and an error is one.
for (const command of [program, ...program.commands]) command.showSuggestionAfterError(false);

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
