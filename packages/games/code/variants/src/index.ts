export { codeVariants } from './plugin.ts';
