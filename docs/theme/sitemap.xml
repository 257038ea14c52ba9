<?xml version="1.0" encoding="UTF-8"?>
{#- Without dates, so that a commit always builds to the same bytes. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for edition in i18n_alternates.values() if config.site_url %}
{%- for file in edition %}
  <url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
{%- endfor %}
</urlset>
