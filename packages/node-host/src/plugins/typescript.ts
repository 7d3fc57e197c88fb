import { basename } from 'node:path';
import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { transform } from 'sucrase';

/** JavaScript with the same line numbers. Throws a sentence where it would not mean the same. */
export function stripTypes(source: string, filePath: string): string {
  const file = basename(filePath);
  // Sucrase has no syntax tree, and passes over what it cannot translate.
  const nodes = [...nodesThatRun(syntaxTreeOf(source, file))];
  for (const node of nodes) {
    const [construct, advice] = unsupported(node) ?? [];
    if (construct === undefined) continue;
    const where = `Line ${node.loc!.start.line} of ${file}`;
    throw new Error(`${where} has ${construct}, which a plugin cannot use; ${advice}.`);
  }
  return transform(withSemicolons(source, nodes), {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  }).code;
}

function syntaxTreeOf(source: string, file: string): Node {
  try {
    return parse(source, {
      sourceType: 'module',
      errorRecovery: true,
      plugins: ['typescript', 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
    }).program;
  } catch (cause) {
    throw new Error(`${file} does not parse: ${(cause as SyntaxError).message}`, { cause });
  }
}

/** Once a type between them is gone, a statement that opens with a bracket would continue the last. */
function withSemicolons(source: string, nodes: readonly Node[]): string {
  return nodes
    .flatMap((node) => (node.type === 'Program' || node.type === 'BlockStatement' ? node.body : []))
    .map((statement) => statement.start!)
    .filter((start) => '([`+-/<'.includes(source.charAt(start)))
    .toSorted((a, b) => b - a)
    .reduce((text, start) => `${text.slice(0, start)};${text.slice(start)}`, source);
}

function unsupported(node: Node): [construct: string, advice: string] | undefined {
  if (node.type === 'TSModuleDeclaration' && !holdsOnlyTypes(node)) {
    return ['a namespace with values in it', 'use an object or a module'];
  }
  if (node.type === 'TSEnumMember' && node.initializer?.type === 'TemplateLiteral') {
    return ['an enum value in backticks', 'put it in quotes'];
  }
  if (
    node.type === 'TSImportEqualsDeclaration' &&
    node.moduleReference.type === 'TSExternalModuleReference'
  ) {
    return ['"import = require"', 'use "import from"'];
  }
  if (node.type === 'TSExportAssignment') return ['"export ="', 'use "export default"'];
  if (node.type === 'Decorator') return ['a decorator', 'call the function instead'];
  if (node.type === 'ClassAccessorProperty') return ['an accessor field', 'use a plain field'];
  return undefined;
}

function holdsOnlyTypes(node: Node): boolean {
  if (isType(node)) return true;
  if (node.type === 'TSModuleDeclaration') return !node.body || holdsOnlyTypes(node.body);
  if (node.type === 'TSModuleBlock') return node.body.every(holdsOnlyTypes);
  if (node.type === 'TSImportEqualsDeclaration') return !node.isExport;
  if (node.type === 'ExportNamedDeclaration' && node.declaration) {
    return holdsOnlyTypes(node.declaration);
  }
  return node.type === 'EmptyStatement';
}

function isType(node: Node): boolean {
  return (
    node.type === 'TSInterfaceDeclaration' ||
    node.type === 'TSTypeAliasDeclaration' ||
    ('declare' in node && node.declare === true) ||
    ('importKind' in node && node.importKind === 'type')
  );
}

function* nodesThatRun(node: Node): Generator<Node> {
  if (isType(node)) return;
  yield node;
  for (const child of Object.values(node).flat()) {
    if (typeof (child as Partial<Node> | null)?.type === 'string') {
      yield* nodesThatRun(child as Node);
    }
  }
}
