import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/wasm-typescript';

/** What SWC throws, which is no `Error`. */
interface Diagnostic {
  readonly message: string;
  readonly startLine?: number;
}

/** The module as JavaScript, with a source map by which a stack trace gives the author's lines. */
export function toJavaScript(source: string, url: string): string {
  try {
    const { code, map } = transformSync(source, {
      mode: 'transform',
      module: true,
      sourceMap: true,
      // Relative, as the map goes to a site's visitors too.
      filename: url.slice(url.lastIndexOf('/') + 1),
      // Refuses `import = require` and `export =`, which have no meaning in an ES module.
      transform: { importExportAssignConfig: 'EsNext' },
    });
    const encoded = Buffer.from(map!).toString('base64');
    return `${code}//# sourceMappingURL=data:application/json;base64,${encoded}\n`;
  } catch (cause) {
    const { message, startLine } = cause as Diagnostic;
    if (startLine === undefined) throw cause;
    const where = `Line ${startLine} of ${basename(fileURLToPath(url))}`;
    throw new Error(`${where} does not compile: ${message.replace(/\.?$/, '.')}`, { cause });
  }
}
