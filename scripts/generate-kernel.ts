import { compileKernels } from './build/kernel.ts';

compileKernels();
