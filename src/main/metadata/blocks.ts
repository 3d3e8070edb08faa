/** The EXIF tags that are read. ExifTool and exif-reader know them by these names. */
export const EXIF_TEXTS = ['ImageDescription', 'Artist', 'Copyright', 'Rating'] as const;
export const WINDOWS_TEXTS = ['XPKeywords', 'XPTitle', 'XPAuthor'] as const;
export const EXIF_TAGS = [...EXIF_TEXTS, ...WINDOWS_TEXTS, 'UserComment', 'DateTimeOriginal'] as const;

/** A picture's metadata, before it is interpreted. */
export interface Blocks {
  xmp?: Buffer;
  iptc?: Buffer;
  /** Undefined if it has no EXIF. The date is ISO 8601. */
  exif?: Partial<Record<(typeof EXIF_TAGS)[number], string>>;
}

/** What cameras put where a caption belongs. */
const NO_CAPTION =
  /^(.* )?(DIGITAL (STILL )?CAMERA|DSC|CAMERA PICTURES)( *\S*)?$|^(default|dav|cof|DCIM[\\/].*|Exif_JPEG_\w+)$/;

export const realCaption = (caption: string | undefined): string | undefined =>
  NO_CAPTION.test(caption?.trim().slice(0, 100) ?? '') ? undefined : caption;

/** A packet may be padded, after its end, with anything. */
export function packetIn({ xmp }: Blocks): string | undefined {
  const text = xmp?.toString() ?? '';
  return text.includes('<') ? text.slice(0, text.lastIndexOf('>') + 1) : undefined;
}
