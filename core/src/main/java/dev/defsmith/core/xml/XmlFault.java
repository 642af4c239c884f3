package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Code;

/** Why a file is not usable XML. */
enum XmlFault implements Code {
  MALFORMED_XML,
  BAD_ENCODING,
  DOCTYPE_REFUSED,
  XML_TOO_DEEP,
  XML_TOO_LARGE
}
