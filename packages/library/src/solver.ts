export { codeSolver } from '@paddock/code-solver';
