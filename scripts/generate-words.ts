import { writeWordLists } from './build/words.ts';

writeWordLists();
