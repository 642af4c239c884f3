<?xml version="1.0" encoding="UTF-8"?>
<!-- The frame of the report and its first tab. report.js fills the other tabs. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:math="http://www.w3.org/2005/xpath-functions/math" exclude-result-prefixes="math" expand-text="yes">
  <xsl:output method="html" html-version="5" indent="no" include-content-type="no"/>

  <!-- The height of a row of the table, which the graph's nodes must match. -->
  <xsl:variable name="row" select="32"/>

  <xsl:template match="report">
    <html lang="en">
      <head>
        <meta charset="utf-8"/>
        <meta name="generator" content="Defsmith report"/>
        <meta http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{@script}'"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <title>Defsmith report</title>
        <style>:root {{ --row: {$row}px }} {@style}</style>
      </head>
      <body>
        <header>
          <h1>Defsmith <span>report</span></h1>
          <nav>
            <a href="#mods">Mods <b>{count(mod)}</b></a>
            <a href="#defs">Defs <b>{@defs}</b></a>
            <a href="#conflicts">Conflicts <b>{@wins}</b></a>
            <a href="#diagnostics">Diagnostics <b class="{if (@errors > 0) then 'error' else ''}">{@diagnostics}</b></a>
          </nav>
          <input id="search" type="search" placeholder="Search (press /)" aria-label="Search"/>
        </header>
        <main>
          <section id="tab-mods">
            <p class="legend">In load order. <i class="DEPENDENCY"/> a dependency <i class="LOAD_AFTER"/> loadAfter or
              loadBefore. Built-in mods come first; where no arcs join two mods, a tie-break orders them.</p>
            <div class="order">
              <xsl:variable name="width" select="28 + min((220, round(14 * math:sqrt(count(mod)))))"/>
              <svg width="{$width}" height="{$row * (count(mod) + 1)}" role="img" aria-label="The order rules">
                <xsl:for-each select="mod">
                  <xsl:variable name="place" select="position()"/>
                  <xsl:variable name="y" select="$row * ($place + 0.5)"/>
                  <xsl:for-each select="./after">
                    <xsl:variable name="rise" select="$row * (@place - $place)"/>
                    <xsl:variable name="bulge" select="min((290, round(3.2 * math:sqrt(abs($rise)))))"/>
                    <path class="{@cause} m{$place} m{@place}"
                        d="M{$width - 8} {$y} c-{$bulge} 0 -{$bulge} {$rise} 0 {$rise}">
                      <title>{@words}</title>
                    </path>
                  </xsl:for-each>
                  <circle class="m{$place}" cx="{$width - 8}" cy="{$y}" r="4"/>
                </xsl:for-each>
              </svg>
              <table>
                <thead>
                  <tr>
                    <th>#</th><th>Mod</th><th>Name</th><th>Version</th><th>Defs</th><th>Patches</th>
                    <th>Wins</th><th>Loses</th><th>Errors</th><th>Warnings</th>
                  </tr>
                </thead>
                <tbody>
                  <xsl:for-each select="mod">
                    <tr title="{string-join(./after/@words, '&#10;')}">
                      <td>{position()}</td>
                      <td>{@id}</td>
                      <td>{@name}</td>
                      <td>{@version}</td>
                      <xsl:for-each select="@defs, @patches, @wins, @losses, @errors, @warnings">
                        <td class="{name()}">{.[. != '0']}</td>
                      </xsl:for-each>
                    </tr>
                  </xsl:for-each>
                </tbody>
              </table>
            </div>
            <noscript><p>The other tabs need JavaScript.</p></noscript>
          </section>
          <section id="tab-list" hidden="hidden">
            <div id="left">
              <div id="filters">
                <select id="mod" aria-label="Mod"/>
                <select id="kind" aria-label="Kind"/>
                <label id="deep"><input type="checkbox"/> in values too</label>
                <span id="count" role="status"/>
              </div>
              <div id="list"/>
            </div>
            <article id="detail"/>
          </section>
        </main>
      </body>
    </html>
  </xsl:template>
</xsl:stylesheet>
