import type { FileOption } from '@paddock/client';
import { nameCodeList, readCodeList, usableLists } from '@paddock/code-rules';

export const LIST_OPTION: FileOption = {
  read: readCodeList,
  describe: nameCodeList,
  trim: usableLists,
};
