import { Module } from '@nestjs/common';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { LayerImports } from './layer-imports.js';
import { Layers } from './layers.js';

@Module({
  imports: [LedgerModule],
  providers: [Layers, LayerImports],
  exports: [Layers, LayerImports],
})
export class LayersModule {}
