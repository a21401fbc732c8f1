import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { LogsModule } from '../../exchange/logs/logs.module.js';
import { ImportsController } from './imports.controller.js';
import { ImportPagesController } from './pages.controller.js';
import { Uploads } from './uploads.js';

@Module({
  imports: [LogsModule, DirectoryModule],
  controllers: [ImportsController, ImportPagesController],
  providers: [Uploads],
})
export class ImportsModule {}
