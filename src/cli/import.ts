import { Command } from 'commander';

export const importCommand = new Command('import').description("bring in a town's own records");
