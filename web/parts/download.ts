/** Saves the file that the server sent, and returns its name. */
export async function download(response: Response): Promise<string> {
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  return link.download;
}
