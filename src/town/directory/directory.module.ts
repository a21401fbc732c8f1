import { Global, Module } from '@nestjs/common';
import { ContactsLoader } from './contacts-loader.service.js';
import { Coverage } from './coverage.service.js';
import { Directory } from './directory.service.js';
import { Reachability } from './reachability.service.js';

@Global()
@Module({
  providers: [Directory, ContactsLoader, Coverage, Reachability],
  exports: [Directory, Coverage, Reachability],
})
export class DirectoryModule {}
