/** A plugin that the user has named, once it has been found. */
export interface PluginFile {
  /** As the user wrote it. */
  readonly name: string;
  readonly url: string;
}
