import { compileKernel } from './build/kernel.ts';

compileKernel();
