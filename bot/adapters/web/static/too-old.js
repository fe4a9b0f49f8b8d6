// Tells a browser that cannot run the page so. It is written in ES5, which every browser reads.

(function () {
  if ("noModule" in document.createElement("script") && window.AbortController) return;

  function apologise(language) {
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status !== 200) return language !== "en" && apologise("en");
      var sentence = JSON.parse(request.responseText)["page-too-old"];
      document.getElementById("connection").textContent = sentence;
    };
    request.open("GET", "words/" + language + ".json");
    request.send();
  }

  apologise((navigator.language || "en").split("-")[0]);
})();
